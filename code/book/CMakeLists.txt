add_subdirectory(drawing)
