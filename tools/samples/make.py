"""Writes the sample scenes and their models: python tools/samples/make.py [FOLDER]"""

import sys
from pathlib import Path

import farmstead
import gorge
import rooftops

from kickback.content.samples import sample_path

if __name__ == "__main__":
    for draft in (farmstead.draft(), gorge.draft(), rooftops.draft()):
        draft.write(Path(sys.argv[1], draft.id) if sys.argv[1:] else sample_path(draft.id).parent)
