"""The strict notation in which tankery writes and stores orders."""
