"""The standalone copy: this same site, run in the browser by Pyodide, with no server.

`build` writes its folder. In the browser, `browser/shell.js` shows pages in a frame, and has
`browser/python.js` answer their requests by calling `bridge`. `hosted` and `syncing` are the two
ends of keeping a hosted site's copy up to date. docs/offline.md has the whole picture.
"""

HOSTED_AT = "on-phone"  # the URL path under which a hosted site serves its standalone copy
HOSTED_TOKEN = "hosted-"  # in that copy, this starts the token of a learner who is also on the site
