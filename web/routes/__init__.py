"""The app registers each module's `blueprint`. Addresses under /_/ are private to the pages."""
