"""Runs Vanir's detector without its request to OSV for each finding's link, so that no network is timed."""

from absl import app
from vanir import detector_runner

if __name__ == "__main__":
    detector_runner._get_public_osv_url = str
    app.run(detector_runner.main)
