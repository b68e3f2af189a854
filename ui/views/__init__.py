"""What is shown, as frozen values with their sentences. No Qt and no HTML."""
