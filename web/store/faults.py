"""What a database's error means. Only its code is read: its text may hold any path or name."""

import errno
import sqlite3

import sqlalchemy as sa

_GRANT = "Run GRANT ALL ON {} public TO ROLE in it, as its owner."
_NO_SCHEMA = f"The database does not let this role make tables. {_GRANT.format('SCHEMA')}"
_NO_TABLES = (
    f"The database does not let this role use its tables. {_GRANT.format('ALL TABLES IN SCHEMA')}"
)
_NO_UNICODE = (
    "The database's encoding cannot hold this text."
    " Move its data to one made with createdb --encoding=UTF8 --locale=C --template=template0."
)
_DENIED = "42501"

# By SQLite's result code, PostgreSQL's SQLSTATE and the system's errno.
_CODES = {
    "The database is locked.": ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01"),
    "The database is full.": ("SQLITE_FULL", "53100", "ENOSPC", "EDQUOT"),
    "The database is read-only.": ("SQLITE_READONLY", "25006", "EROFS"),
    "The database is damaged.": ("SQLITE_NOTADB", "SQLITE_CORRUPT", "XX001", "XX002"),
    "The database has another program's tables. Give Warpmaze a database of its own.": ("42P07",),
    _NO_UNICODE: ("22P05",),
    _NO_SCHEMA: ("3F000",),
    _NO_TABLES: (_DENIED,),
}
_MEANINGS = {code: meaning for meaning, codes in _CODES.items() for code in codes}


def explain(error: Exception) -> str | None:
    """One line for whoever runs the server, or None if the mistake is our own."""
    code = _code(getattr(error, "orig", error))
    if code == _DENIED and str(getattr(error, "statement", "")).lstrip().startswith("CREATE"):
        return _NO_SCHEMA
    ours = isinstance(error, sa.exc.IntegrityError | sa.exc.ProgrammingError)
    return _MEANINGS.get(code, None if ours else "The database is out of reach.")


def _code(error: object) -> str:
    if isinstance(error, sqlite3.Error):
        name = getattr(error, "sqlite_errorname", "")
        return "_".join(name.split("_")[:2])  # SQLITE_BUSY_SNAPSHOT is a kind of SQLITE_BUSY.
    if isinstance(error, OSError):
        return errno.errorcode.get(error.errno or 0, "")
    return getattr(error, "sqlstate", None) or ""
