//! TLS that trusts the system's certificates, and reads them only for a secure server.

use std::sync::{Arc, OnceLock};

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, CryptoProvider};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, SignatureScheme};
use rustls_platform_verifier::Verifier;

use crate::error::{Error, Result};

pub struct Trust {
    config: ClientConfig,
    verifier: Arc<OnFirstUse>,
}

impl Trust {
    pub fn new() -> Result<Self> {
        // The chain client brings ring too. The alternative would be a second library of
        // cryptography to build.
        #[allow(deprecated, reason = "ring lacks only post-quantum key exchange")]
        let provider = Arc::new(crypto::ring::default_provider());
        let builder = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .map_err(|error| Error::unavailable("could not set up TLS").cause(error))?;

        // rustls calls any verifier but its own dangerous. This one hands every certificate to the
        // platform's.
        let verifier = Arc::new(OnFirstUse {
            provider,
            platform: OnceLock::new(),
        });
        let config = builder
            .dangerous()
            .with_custom_certificate_verifier(verifier.clone())
            .with_no_client_auth();
        Ok(Self { config, verifier })
    }

    pub fn config(&self) -> ClientConfig {
        self.config.clone()
    }

    /// On another thread, while the handshake is on its way.
    pub fn read_roots_ahead(&self) {
        let verifier = self.verifier.clone();
        tokio::task::spawn_blocking(move || verifier.platform().is_ok());
    }
}

/// Reading the roots takes longer than the rest of start-up, and fails on a machine that has none.
/// Plain HTTP should pay for neither.
#[derive(Debug)]
struct OnFirstUse {
    provider: Arc<CryptoProvider>,
    platform: OnceLock<Result<Verifier, rustls::Error>>,
}

impl OnFirstUse {
    fn platform(&self) -> Result<&Verifier, rustls::Error> {
        let read = || Verifier::new(self.provider.clone());
        self.platform
            .get_or_init(read)
            .as_ref()
            .map_err(Clone::clone)
    }
}

impl ServerCertVerifier for OnFirstUse {
    fn verify_server_cert(
        &self,
        end_entity: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        server_name: &ServerName<'_>,
        ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        self.platform()?.verify_server_cert(
            end_entity,
            intermediates,
            server_name,
            ocsp_response,
            now,
        )
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(
            message,
            certificate,
            signed,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(
            message,
            certificate,
            signed,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider
            .signature_verification_algorithms
            .supported_schemes()
    }
}
