"""The records that every stage shares. Nothing here imports another part of tankery."""
