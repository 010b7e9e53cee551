"""What people see, drawn from what that viewer may know. Nothing here changes anything."""
