"""Opening, saving, restoring and handing over sheets."""
