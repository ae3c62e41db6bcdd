# What runs in a browser is bundled from ui/web during the build, and built into the executable.

find_program(NODE NAMES node nodejs REQUIRED)
find_program(NPM npm REQUIRED)
set(web_sources ${PROJECT_SOURCE_DIR}/ui/web)
set(web_output ${PROJECT_BINARY_DIR}/web)

# The build installs only the packages that bundling needs, into its own folder. Copying the lock file first means that
# this happens when its content changes, and not each time that Git touches it.
foreach(file package.json package-lock.json .npmrc)
    configure_file(${web_sources}/${file} ${web_output}/${file} COPYONLY)
endforeach()

# drawbridge_web_files(TARGET ENTRY=NAME…): bundles each ENTRY of ui/web as :/web/NAME, with its gzip as :/web/NAME.gz.
function(drawbridge_web_files target)
    set(packages ${web_output}/node_modules/.package-lock.json)
    add_custom_command(OUTPUT ${packages}
                       COMMAND ${NPM} ci --omit=dev --ignore-scripts --prefer-offline --loglevel=error
                       DEPENDS ${web_output}/package-lock.json
                       WORKING_DIRECTORY ${web_output} COMMENT "Installing the bundler" VERBATIM)
    set(files)
    foreach(pair IN LISTS ARGN)
        string(REPLACE "=" ";" pair ${pair})
        list(POP_FRONT pair entry name)
        set(output ${web_output}/${name})
        add_custom_command(OUTPUT ${output} ${output}.gz
                           COMMAND ${NODE} ${web_sources}/bundle.mjs ${entry} ${output}
                           DEPENDS ${packages} ${web_sources}/bundle.mjs ${web_sources}/tsconfig.json
                           DEPFILE ${output}.d
                           WORKING_DIRECTORY ${web_output} COMMENT "Bundling ${name}" VERBATIM)
        list(APPEND files ${output} ${output}.gz)
    endforeach()
    qt_add_resources(${target} web PREFIX /web BASE ${web_output} FILES ${files})
endfunction()
