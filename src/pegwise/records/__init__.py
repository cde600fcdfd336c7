"""Game records: text that a person can type after a game with real cards."""

from pegwise.records.model import FORMAT, MAX_NAME, ORIGINS, Record
from pegwise.records.reading import read_record, read_records, sift_records
from pegwise.records.resuming import dealt_out, writer_of
from pegwise.records.text import MAX_FILE_SIZE, MAX_GAME_SIZE, text_of
from pegwise.records.writing import write_record

__all__ = [
    "FORMAT",
    "MAX_FILE_SIZE",
    "MAX_GAME_SIZE",
    "MAX_NAME",
    "ORIGINS",
    "Record",
    "dealt_out",
    "read_record",
    "read_records",
    "sift_records",
    "text_of",
    "write_record",
    "writer_of",
]
