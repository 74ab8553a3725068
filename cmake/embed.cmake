# cmake -DROOT=folder -DFILES=a,b -DOUTPUT=stem -P embed.cmake
# Writes stem.c and stem.h with each file as a string: a/b.py is embedded_a_b_py.
string(REPLACE "," ";" files "${FILES}")
set(header "#pragma once\n")
set(source "#include \"embedded.h\"\n")
foreach(file ${files})
  string(MAKE_C_IDENTIFIER "embedded_${file}" name)
  file(READ ${ROOT}/${file} bytes HEX)
  string(REGEX REPLACE ".." "'\\\\x\\0'," bytes "${bytes}")
  string(APPEND header "extern const char ${name}[];\n")
  string(APPEND source "const char ${name}[] = {${bytes}0};\n")
endforeach()
file(WRITE ${OUTPUT}.h "${header}")
file(WRITE ${OUTPUT}.c "${source}")
