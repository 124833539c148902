"""Packs dist/ into the zip file named on the command line, with index.html at its top."""

import shutil
import sys
from pathlib import Path

DIST = Path(__file__).resolve().parents[2] / "dist"

if __name__ == "__main__":
    target = Path(shutil.make_archive(sys.argv[1].removesuffix(".zip"), "zip", DIST))
    print(f"Wrote {target.name} ({target.stat().st_size / 1e6:.1f} MB)")
