// Slides of prose, for web/articles/deck.py. Users' words are data here, and never markup.
#let data = json(bytes(sys.inputs.data))
#let colour(name) = rgb(data.colours.at(name))
#let mono = "DejaVu Sans Mono"

#set page(width: 960pt, height: 540pt, margin: (x: 110pt, top: 64pt, bottom: 52pt))
// A slide that goes on from the one before says under which heading.
#set page(header: context if data.continued or here().page() > 1 {
  text(14pt, fill: colour("soft"), data.heading)
})
#set text(font: "Roboto", size: 23pt, fill: colour("ink"))
#set par(leading: 0.68em)
#set block(spacing: 1.1em)
#show raw: set text(font: mono, size: 1.05em)

#let picture(run) = layout(room => {
  let whole = image(run.picture, alt: run.text)
  let size = measure(whole)
  let share = calc.min(1, room.width / size.width, 330pt / size.height)
  image(run.picture, alt: run.text, width: size.width * share)
})

#let words(runs) = for run in runs {
  let it = if run.picture != "" { picture(run) } else { run.text }
  if run.code { it = highlight(fill: colour("wash"), extent: 2pt, raw(run.text)) }
  if run.strong { it = strong(it) }
  if run.em { it = emph(it) }
  if run.link != "" { it = link(run.link, text(fill: colour("k6"), underline(offset: 3pt, it))) }
  it
}

#let shown(part) = if part.kind == "heading" {
  let size = if data.cover { 52pt } else if part.level <= 2 { 36pt } else { 27pt }
  block(sticky: true, below: 28pt, text(size, weight: "bold", words(part.runs)))
} else if part.kind == "code" {
  let code = text(20pt, raw(part.runs.first().text, block: true))
  block(fill: colour("wash"), inset: 14pt, radius: 8pt, width: 100%, code)
} else {
  words(part.runs)
}

#let placed(part) = {
  let it = shown(part)
  if part.quoted { it = text(fill: colour("soft"), it) }
  if part.depth > 0 {
    let marker = align(right, text(fill: colour("soft"), part.marker))
    it = grid(columns: (calc.min(part.depth, 8) * 40pt - 10pt, 1fr), column-gutter: 10pt, marker, it)
  }
  if part.quoted { it = block(stroke: (left: 3pt + colour("faint")), inset: (left: 20pt, y: 6pt), it) }
  block(sticky: part.kind == "heading", above: if part.tight { 0.8em } else { 1.2em }, below: 0pt, it)
  if part.kind == "heading" { v(12pt) }
}

// What fits on one slide stands a little above its middle.
#let all = for part in data.parts { placed(part) }
#context if measure(all, width: 740pt).height < 420pt { v(2fr) + all + v(3fr) } else { all }
