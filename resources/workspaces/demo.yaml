sites: []
