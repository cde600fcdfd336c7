"""The page's JSON routes, one module for each part of the product."""
