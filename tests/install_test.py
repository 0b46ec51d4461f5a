"""`cmake --install`, into a folder that then moves."""

import os
import re
import unittest
from pathlib import Path

from tools.installed import InstalledOnLinux, run


@unittest.skipIf(os.environ.get("JUGADA_SANITIZED") == "1", "nobody installs such a build")
class Install(InstalledOnLinux, unittest.TestCase):
    @staticmethod
    def unpack(folder):
        build = Path(os.environ["JUGADA"]).parent
        # One folder's script writes no manifest, so that of the user's own installation stays.
        run("cmake", f"-DCMAKE_INSTALL_PREFIX={folder / 'first'}", "-P", build / "packaging" / "cmake_install.cmake")
        return (folder / "first").rename(folder / "moved")

    def test_the_headers_include_only_each_other_gmp_and_the_standard_library(self):
        include = self.prefix / "include"
        names = {name for header in include.glob("**/*.hpp")
                 for name in re.findall(r'#include [<"](.+)[>"]', header.read_text(encoding="utf-8"))}
        self.assertEqual({name for name in names if "." in name and not (include / name).exists()}, {"gmpxx.h"})


if __name__ == "__main__":
    unittest.main()
