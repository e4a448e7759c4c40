"""The store as a whole, to and from files: backups and archives."""
