"""The pages under a sheet's header: Play, Gear and Story."""
