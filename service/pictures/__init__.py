"""Reading people's collections of card pictures: folders, zips and single files."""
