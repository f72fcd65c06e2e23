"""Level packs and the editor's drafts on disk."""
