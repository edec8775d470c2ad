//! Tables, charts and pages, from results that are already worked out.

pub(crate) mod assignment;
pub(crate) mod experiment_page;
mod figure;
mod files;
mod html;
mod markdown;
mod page;
mod plots;
pub(crate) mod replay;
mod words;

pub(crate) use files::Files;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReportError {
    #[error("cannot draw {figure}: {cause}")]
    Drawing { figure: String, cause: String },
    #[error(transparent)]
    Replay(#[from] crate::solve::SolveError),
}
