panel-retired = This panel is out of date. Send /act for the current one.
