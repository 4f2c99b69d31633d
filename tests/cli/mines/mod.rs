mod boards;
mod generate;
mod odds;
mod references;
