"""The History screen: the log, the map at any past moment, and corrections."""
