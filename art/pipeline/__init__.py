"""From meshes to atlases: the camera, the renderer, its cache and the packer."""
