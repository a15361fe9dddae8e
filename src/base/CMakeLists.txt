cinderhold_module(base)
