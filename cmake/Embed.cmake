# cmake -DOUTPUT=FILE -DHEADERS=LIST -P Embed.cmake
#
# Writes the runtime's headers as rows of {name, text}, for converted C++ to carry.
set(rows "")
foreach(header IN LISTS HEADERS)
  get_filename_component(name ${header} NAME_WE)
  file(READ ${header} text)
  string(APPEND rows "RuntimeHeader{\"${name}\", R\"wolfev(${text})wolfev\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "${rows}")
