"""Articles: CommonMark in which a fence is a figure."""
