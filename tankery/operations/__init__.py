"""What a GM does to a campaign. The command line, the desk and Python users all call these."""
