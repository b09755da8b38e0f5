"""Every sprite and ground texture, by subject."""
