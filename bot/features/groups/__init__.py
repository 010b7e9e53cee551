"""Following what happens to a game's chats: members, rights, upgrades and topics."""
