"""The schema, described for editors and for readers. Playing imports none of this."""
