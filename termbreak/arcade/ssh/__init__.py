"""The server's SSH side: keys, logins and sessions."""
