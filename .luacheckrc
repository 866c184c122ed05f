stds.froth = {read_globals = {
    "Attractor",
}}
std = "lua54+froth"
max_line_length = 120
