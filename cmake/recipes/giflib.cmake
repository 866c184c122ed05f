enable_language(C)
froth_third_party(giflib HEADERS .
    SOURCES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
