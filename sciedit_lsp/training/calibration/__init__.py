"""Fitting the calibration on editors' corrections."""
