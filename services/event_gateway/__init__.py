"""The edge: HTTP, SSE, who the caller is, limits and the web page."""
