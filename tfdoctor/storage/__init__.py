"""Where tfdoctor keeps things on disk, and how it reads them back. It does not know what they mean."""
