# Outside projects that were written for the GNU tools.
