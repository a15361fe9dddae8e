cinderhold_module(nav cinderhold_sim)
