cinderhold_module(tools cinderhold_nav cinderhold_ui m)
