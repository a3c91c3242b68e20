"""The lab: pages for setting up any position, and checking whether any move in it is legal.

It has no models. The position is carried in the URL.
"""
