# Model-written tools that no case needs. With Assist's own they make a catalogue of over 90.
# Each has a description, and the names of its arguments.

# Tables
table_open: [Open a spreadsheet file, path]
table_describe: [Summarise the columns of a table, table]
table_filter: [Keep the rows that match a condition, table condition]
table_sort: [Sort a table by a column, table column]
table_merge: [Join two tables on a key, left right key]
table_rename_column: [Rename a column, table column name]
table_pivot: [Build a pivot table, table rows values]
table_chart: [Draw a chart from a table, table column]
table_export: [Save a table as a file, table path]
table_delete: [Delete a table, table]

# Documents
doc_create: [Create a text document, title]
doc_read: [Read a document, title]
doc_append: [Append a paragraph to a document, title text]
doc_replace: [Replace a phrase in a document, title old new]
doc_outline: [List the headings of a document, title]
doc_compare: [Compare two versions of a document, title version]
doc_comment: [Comment on a paragraph, title text]
doc_to_pdf: [Convert a document to PDF, title]
doc_archive: [Move a document to the archive, title]

# Slides
deck_create: [Create a presentation, title]
deck_add_slide: [Add a slide, deck heading]
deck_remove_slide: [Remove a slide, deck number]
deck_move_slide: [Reorder a slide, deck number to]
deck_set_theme: [Apply a theme to a presentation, deck theme]
deck_notes: [Write speaker notes for a slide, deck number text]
deck_export: [Export a presentation, deck path]

# Code
repo_list: [List code repositories, ""]
repo_search: [Search source code, query]
branch_create: [Create a branch, repo name]
commit_list: [List recent commits, repo]
review_request: [Request a code review, repo branch]
build_start: [Start a build pipeline, repo branch]
build_status: [Show the status of a build, build]
build_cancel: [Cancel a running build, build]
ticket_create: [Create a bug ticket, project title]
ticket_assign: [Assign a ticket, ticket person]
ticket_close: [Close a ticket, ticket]

# Databases
db_list: [List databases, ""]
db_schema: [Show the schema of a database table, table]
db_query: [Run a read-only SQL query, sql]
db_explain: [Explain the plan of a query, sql]
db_backup: [Back up a database, database]
db_restore: [Restore a database from a backup, database backup]

# Images
image_resize: [Resize an image file, path width]
image_crop: [Crop an image file, path box]
image_rotate: [Rotate an image file, path degrees]
image_set_brightness: [Set the brightness of an image file, path brightness]
image_set_color: [Set the color balance of an image file, path color]
audio_set_volume: [Set the volume of an audio file, path volume]
video_trim: [Trim a video file, path start end]

# Near the house's tools, and good for no command
device_rename: [Rename a device, name new_name]
device_set_area: [Assign a device to an area, name area]
device_firmware: [Show the firmware version of a device, name]
device_signal: [Show the radio signal strength of a device, name]
area_create: [Create an area, name]
area_rename: [Rename an area, area new_name]
floor_create: [Create a floor, name]
light_set_power_on_behavior: [Set what a light does after a power cut, name behavior]
cover_calibrate: [Calibrate the open and closed position of a cover, name]
climate_set_offset: [Set the calibration offset of a temperature sensor, name offset]
list_rename: [Rename a to-do list, name new_name]
timer_set_sound: [Set the sound that timers ring with, sound]
