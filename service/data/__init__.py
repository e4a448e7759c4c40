"""The store as a whole: backups, archives, and making derived data again."""
