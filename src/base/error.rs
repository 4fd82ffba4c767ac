//! Failures, and MAGMA's codes for them.

pub type Result<T> = std::result::Result<T, Error>;

/// The values of MAGMA's `MAGMA_ERR_*` macros that we return.
mod codes {
    pub const NOT_INITIALIZED: i32 = -101;
    pub const NOT_SUPPORTED: i32 = -103;
    pub const ILLEGAL_VALUE: i32 = -104;
    pub const INTERNAL_LIMIT: i32 = -107;
    pub const UNEXPECTED: i32 = -110;
    pub const HOST_ALLOC: i32 = -112;
    pub const DEVICE_ALLOC: i32 = -113;
    pub const INVALID_PTR: i32 = -115;
    pub const UNKNOWN: i32 = -116;
}

/// Why a call failed. A numerical outcome, such as a singular matrix, is not an error.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{detail}")]
    Argument { position: u8, detail: String },
    #[error("{0}")]
    NotStarted(String),
    #[error("{0}")]
    NotSupported(String),
    #[error("device {device} does not exist: there {} {count}", if *.count == 1 { "is" } else { "are" })]
    NoSuchDevice { device: i64, count: usize },
    #[error("{0}")]
    Limit(String),
    #[error("out of host memory for {0}")]
    HostMemory(String),
    #[error("out of device memory for {0}")]
    DeviceMemory(String),
    /// The same after an operand has changed, when a leaner method cannot start again.
    #[error("out of device memory for {0}")]
    DeviceMemoryMidway(String),
    /// A pointer or handle that is not, or no longer, what the caller takes it for.
    #[error("{0}")]
    Invalid(String),
    #[error("{message}")]
    Vendor { status: u32, message: String },
    #[error("the GPU driver has shut down because the process is exiting")]
    Exiting,
    #[error("internal error: {0}")]
    Internal(String),
}

impl Error {
    pub fn code(&self) -> i32 {
        match self {
            Self::Argument { position, .. } => -i32::from(*position),
            Self::NotStarted(_) | Self::Exiting => codes::NOT_INITIALIZED,
            Self::NotSupported(_) => codes::NOT_SUPPORTED,
            Self::NoSuchDevice { .. } => codes::ILLEGAL_VALUE,
            Self::Limit(_) => codes::INTERNAL_LIMIT,
            Self::HostMemory(_) => codes::HOST_ALLOC,
            Self::DeviceMemory(_) | Self::DeviceMemoryMidway(_) => codes::DEVICE_ALLOC,
            Self::Invalid(_) => codes::INVALID_PTR,
            Self::Vendor { .. } => codes::UNKNOWN,
            Self::Internal(_) => codes::UNEXPECTED,
        }
    }

    pub fn not_allocated(memory: *mut std::ffi::c_void, kind: &str) -> Self {
        Self::Invalid(format!("{memory:p} is not a live {kind} allocation"))
    }

    /// The same failure, after an operand has changed.
    pub fn midway(self) -> Self {
        match self {
            Self::DeviceMemory(need) => Self::DeviceMemoryMidway(need),
            other => other,
        }
    }

    /// For releases: what a static destructor frees after the driver has gone is already free.
    pub fn unless_exiting(self) -> Result<()> {
        match self {
            Self::Exiting => Ok(()),
            other => Err(other),
        }
    }
}
