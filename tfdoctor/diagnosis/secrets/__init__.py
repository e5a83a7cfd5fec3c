"""Works out which values of the source and the log are secret. `tfdoctor.masking` then takes them out of a report."""
