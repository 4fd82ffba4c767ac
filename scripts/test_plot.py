import csv
import unittest
from xml.etree import ElementTree

import plot

RESULTS = """suite,work,unit,magmars,vendor,magma,metric,score,target,verdict
batched,"dgemm 8 x 10",s,1,,4,x MAGMA,4,,
batched,"dgemm 8 x 10",s,1,0.9,,t/floor,1.1,,
lu,"dgetrf_gpu 1024",s,2,1,8,t/vendor,2,,
lu,"dgetrf_gpu 1024",MiB,2,2,2,MiB,2,,
lu,"sgetrf_gpu 1024",s,1,1,1,t/vendor,1,,
svd,,,,,,,,,skipped
"""


class Plot(unittest.TestCase):
    def test_bars_show_the_peers_times_over_ours(self) -> None:
        found = plot.speeds(csv.DictReader(RESULTS.splitlines()), plot.HEADLINES)
        expected = {"dgemm 8 x 10": {"magma": 4}, "dgetrf_gpu 1024": {"magma": 4, "vendor": 0.5}}
        self.assertEqual(found, expected)

        drawing = ElementTree.fromstring("".join(plot.chart(found)))
        faster, slower = [it.attrib for it in drawing if it.tag.endswith("rect")][-2:]
        self.assertAlmostEqual(float(faster["width"]), 2 * float(slower["width"]), delta=0.2)
        self.assertEqual(float(slower["x"]), plot.LEFT)
