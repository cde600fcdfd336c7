"""Game records: text that a person can type after a game with real cards."""

from pegwise.records.lines import MAX_FILE_SIZE, MAX_GAME_SIZE
from pegwise.records.model import MAX_NAME, ORIGINS, PartDeal, Record
from pegwise.records.reading import read_record, read_records, sift_records
from pegwise.records.resuming import dealt_out, writer_of
from pegwise.records.writing import write_record

__all__ = [
    "MAX_FILE_SIZE",
    "MAX_GAME_SIZE",
    "MAX_NAME",
    "ORIGINS",
    "PartDeal",
    "Record",
    "dealt_out",
    "read_record",
    "read_records",
    "sift_records",
    "write_record",
    "writer_of",
]
