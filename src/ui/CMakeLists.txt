cinderhold_module(ui cinderhold_render cinderhold_nav m)
