"""The kind `slots`: forms, table search and bookings."""
