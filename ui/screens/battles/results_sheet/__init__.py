"""Results that players report through a form, previewed before they are recorded."""
